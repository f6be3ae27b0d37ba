export { StoreError } from "../../store/index.js";
export { DEFAULT_PREFERENCES } from "./profile.js";
export { UnreadableSaveError } from "./records.js";
export { openOnlineGame } from "./service.js";
export type * from "./types.js";
