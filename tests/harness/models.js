// The site may have been built with no way to the model hub.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { modelIds } from "../../scripts/site/models.js";
import { DIST } from "./host.js";

export const [ENGLISH, MULTILINGUAL] = await modelIds();

/** The options of a scenario that is left out where the site lacks this model. */
export function needs(model) {
  const isThere = existsSync(join(DIST, "models", model, "network.safetensors"));
  return { skip: !isThere && !process.env.TOPICARY_REQUIRE_MODELS && `it needs ${model}` };
}

/** The large files of a model that a host has been asked for, once for each request. */
export function weightsAsked({ requests }, model = ENGLISH) {
  const pattern = new RegExp(`/models/${model}/([\\w-]+)\\.(safetensors|vectors)`);
  return requests.flatMap(({ url }) => pattern.exec(url)?.[1] ?? []).sort();
}
