export { WORKBOOK_LIMITS, WorkbookError } from "./limits.ts";
export { readWorkbook } from "./read-workbook.ts";
export { addressOf, type Cell, type OtherText, type Row, type Sheet, type Workbook } from "./types.ts";
