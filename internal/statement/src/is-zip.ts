const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];

/** Every xlsx workbook is a zip archive. Ask this before you load `@gauntlet/statement/workbook`. */
export function isZip(bytes: Uint8Array): boolean {
  return ZIP_SIGNATURE.every((byte, at) => bytes[at] === byte);
}
