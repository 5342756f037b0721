export type * from "./api";
export { createEngine, type Engine, type EngineOptions, type ResponseTo } from "./client";
