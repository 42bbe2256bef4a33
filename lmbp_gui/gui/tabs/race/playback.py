"""The moment of computing time that is on show. Nothing here touches Qt.

Racers compute as fast as they can, since pauses would cool the caches and spoil their times. The
picture follows on a logarithmic clock, so that the first millisecond lasts as long as the last
second, and it never runs ahead of the slowest racer.
"""

import math
from collections.abc import Sequence

from lmbp_gui.studies.races.track import Track

SLOW, NORMAL, AT_ONCE = 5.0, 2.0, 0.0  # seconds of watching for each tenfold of computing time
LEAD_IN = 0.6  # a log axis has no 0, so the start is this far before the first epoch's end


class Playback:
    def __init__(self, tracks: Sequence[Track] = ()) -> None:
        self._tracks = tracks
        self.moment = 0.0
        self.playing, self._hurried = bool(tracks), False

    @property
    def ready(self) -> bool:
        """Whether every racer has finished an epoch, or the race."""
        return bool(self._tracks) and all(t.finish or len(t.marks) > 1 for t in self._tracks)

    @property
    def start(self) -> float:
        firsts = [track.marks[1].seconds for track in self._tracks if len(track.marks) > 1]
        return max(LEAD_IN * min(firsts, default=0.0), 1e-6)

    @property
    def end(self) -> float:
        """As far as every racer has got."""
        running = [track.marks[-1].seconds for track in self._tracks if not track.finish]
        return min(running) if running else max(t.marks[-1].seconds for t in self._tracks)

    @property
    def over(self) -> bool:
        finished = self.ready and all(track.finish for track in self._tracks)
        return finished and self.moment >= self.end

    @property
    def share(self) -> float:
        if not self.ready or self.moment >= self.end:
            return float(self.ready)
        return math.log(max(self.moment / self.start, 1)) / math.log(self.end / self.start)

    def seek(self, share: float) -> None:
        if self.ready:
            start, end = self.start, self.end
            self.moment = end if share >= 1 else min(start * (end / start) ** share, end)

    def hurry(self) -> None:
        """Go to the end, wherever that turns out to be."""
        self.playing = self._hurried = True

    def advance(self, seconds: float, pace: float) -> None:
        if self.playing and self.ready:
            growth = math.inf if self._hurried or not pace else 10 ** (seconds / pace)
            self.moment = min(max(self.moment, self.start) * growth, self.end)
            if self.over:
                self.playing = self._hurried = False
