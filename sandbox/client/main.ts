import "./documents";
import type { JoinData } from "../common/protocol";
import { createCanvas } from "./core/canvas";
import { createConfig } from "./core/config";
import { createGame, followServer, loadDocuments } from "./core/game";
import { canvas, CONFIG, fill, game, Hooks, ui } from "./core/globals";
import { notifyErrorsThrough } from "./core/hooks";
import { followSystemFiles } from "./core/hot-reload";
import { installGlobals } from "./core/namespace";
import { loadSystemFiles } from "./core/system-files";
import { connection } from "./data/connection";
import { createUi, join, renderInterface } from "./interface";
import { TokenHUD } from "./map/token-hud";
import { createScrollingText } from "./map/view";

async function boot(): Promise<void> {
  const { title, users }: JoinData = await (await fetch("api/join")).json();
  document.title = title;
  const userId = await join(users);
  history.replaceState(null, "", "game");
  const welcome = await connection.open(userId);

  fill(CONFIG, createConfig());
  createGame(welcome, userId);
  fill(
    canvas,
    createCanvas(game.settings.get("core", "noCanvas") ? null : { hud: new TokenHUD(), createScrollingText }),
  );
  createUi();
  notifyErrorsThrough((level, message) => ui.notifications[level](message, { console: false }));
  installGlobals();
  await loadSystemFiles(welcome.manifest);

  Hooks.callAll("init");
  await game.i18n.initialize();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  canvas.draw(game.scenes.active ?? null);
  await renderInterface();
  followServer();
  followSystemFiles();
  game.ready = true;
  Hooks.callAll("ready");
}

void boot();
