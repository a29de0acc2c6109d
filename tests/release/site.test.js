import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../harness/host.js";
import { scenario, scratch } from "../harness/index.js";
import { assertStandsAlone } from "./standing-alone.js";

scenario("a copy of dist/ works on Python's file server", async (stage) => {
  const { t, page } = stage;
  const root = scratch();
  cpSync(DIST, join(root, "tools/topicary"), { recursive: true });
  const server = spawn("python3", ["-u", "-m", "http.server", "0", "--bind", "127.0.0.1"], {
    cwd: root,
    stdio: ["ignore", "pipe", "ignore"],
  });
  t.after(() => server.kill());
  const [origin] = /http:\/\/[\d.:]+/.exec(await once(server.stdout, "data"));

  await assertStandsAlone(stage, `${origin}/tools/topicary`, () =>
    page.getByRole("button", { name: /sample/i }).click(),
  );
});
