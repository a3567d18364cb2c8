"""What a frame costs: in a video, in a window, and before any drawing."""

import subprocess
import time
from collections.abc import Iterator
from functools import partial

from inputs import Bench
from measure import Line, Rows, measure, per_repeat

WATCHED_SECONDS = 2


def video(bench: Bench, ending: str) -> Iterator[Line]:
    for frames in (5, 50):
        film = ["-o", bench.folder / f"output.{ending}", "--fps", 25, "--for", f"{frames / 25}s"]
        yield Line(f"{frames} frames of 18 bars, 720p", bench.fibra("render", bench.body(18), *film), frames)


def window(bench: Bench) -> Iterator[Line]:
    """On an X server of its own, whose time is not counted."""
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    with subprocess.Popen(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        assert xvfb.stdout is not None
        try:
            on_display = ["env", f"DISPLAY=:{int(xvfb.stdout.readline())}"]

            def watch_and_quit(_: int) -> None:
                measure("timeout", 60, *on_display, "xdotool", "search", "--sync", "--name", "^Fibra:")
                time.sleep(WATCHED_SECONDS)
                measure(*on_display, "xdotool", "mousemove", 300, 20, "key", "q")

            shown = {f"{bars} bars": [str(bench.body(bars))] for bars in (36, 360)}
            shown["a race after 8 hours"] = [str(bench.night(8)), "--race"]
            for name, arguments in shown.items():
                view = [bench.build / "fibra", "view", *arguments, "--json"]
                usage = measure(*on_display, *view, read=True, meanwhile=watch_and_quit)
                result = "first frame in {first_frame_seconds:.1f} s, then {frames_per_second:.0f} a second"
                yield Line(f"{WATCHED_SECONDS} s of {name}, 720p", usage, result=result.format(**usage.json))
        finally:
            xvfb.terminate()


def scene_update(bench: Bench) -> Iterator[Line]:
    for bars in (99, 999):
        frame = per_repeat(partial(bench.program, "paint", bench.body(bars)), 200_000 // bars)
        yield Line(f"a frame of {bars} bars", frame, bars)


def rows(bench: Bench) -> Rows:
    return {
        "render .mp4": partial(video, bench, "mp4"),
        "render .gif": partial(video, bench, "gif"),
        "view": partial(window, bench),
        "view, camera and painter": partial(scene_update, bench),
    }
