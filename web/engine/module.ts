import packed from "../../build/engine.wasm.gz";

/** The functions of cpp/api/wasm_entry.cpp. An address of 0 means that memory ran out. */
export interface WasmExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  request_text(bytes: number): number;
  request_block(lists: number, length: number): number;
  call(wantsBlocks: number): number;
  response_size(): number;
  response_block(index: number): number;
  release(): void;
}

let compiling: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

export function compiledModule(): Promise<WebAssembly.Module> {
  compiling ??= compile();
  return compiling;
}

export function instantiate(module: WebAssembly.Module, progress: (share: number) => void): WasmExports {
  const instance = new WebAssembly.Instance(module, {
    env: { progress, emscripten_notify_memory_growth: () => {} },
  });
  const wasm = instance.exports as unknown as WasmExports;
  wasm._initialize();
  return wasm;
}
