export interface Mutant {
  /** As the tool wrote it. */
  path: string;
  roots: string[];
  line: number;
  mutator: string;
  detected: boolean;
}
