// Only a worker has this, and the page's type library leaves it out.
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

const CHUNK_BYTES = 2 ** 20;

/** A file's bytes, read as they are asked for. */
export function* bytesOf(file: File): Generator<Uint8Array> {
  const reader = new FileReaderSync();
  for (let start = 0; start < file.size; start += CHUNK_BYTES) {
    yield new Uint8Array(reader.readAsArrayBuffer(file.slice(start, start + CHUNK_BYTES)));
  }
}
