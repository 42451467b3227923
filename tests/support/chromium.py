"""Where Chromium is, and how to start it."""

import os
import shutil

QUIET = [
    "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
    "--in-process-gpu", "--enable-features=NetworkServiceInProcess2",  # fewer processes have less to tell each other
    # Each new window would start hidden pages for its own toolbar, which costs a second of CPU.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,"
    "PreloadTopChromeWebUI,SpareRendererForSitePerProcess,"
    # That flag replaces Playwright's own, so these repeat what it switches off.
    "AvoidUnnecessaryBeforeUnloadCheckSync,DialMediaRouteProvider,GlobalMediaControls,HttpsUpgrades,LensOverlay,"
    "MediaRouter,OptimizationHints,PaintHolding,RenderDocument,Translate",
]  # fmt: skip


def find_chromium():
    """The headless shell is the same engine with no window around it, and is cheaper to run."""
    programs = ("chromium-headless-shell", "chromium", "chromium-browser")
    return os.environ.get("TURNLOG_CHROMIUM") or next(filter(None, map(shutil.which, programs)), None)
