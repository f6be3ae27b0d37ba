import type { InternalRequest, REST } from "discord.js";
import FormData from "form-data";

function inOneBuffer({ files = [], body, headers, ...request }: InternalRequest): InternalRequest {
  const form = new FormData();
  for (const [index, { key = `files[${index}]`, data, name, contentType }] of files.entries()) {
    const bytes = Buffer.isBuffer(data) ? data : Buffer.from(data instanceof Uint8Array ? data : String(data));
    form.append(key, bytes, { filename: name, contentType });
  }
  if (body != null) form.append("payload_json", JSON.stringify(body));
  return { ...request, body: form.getBuffer(), passThroughBody: true, headers: { ...headers, ...form.getHeaders() } };
}

/**
 * discord.js streams each file from a Blob. Node frees a Blob's bytes only at a full garbage collection, hundreds of
 * pictures later, and Node 24.16 never does (nodejs/node#63574). A Buffer is counted, and freed in time.
 */
export function uploadWithoutBlobs(rest: REST): void {
  const send = rest.request.bind(rest);
  rest.request = (request) => send(request.files?.length && !request.appendToFormData ? inOneBuffer(request) : request);
}
