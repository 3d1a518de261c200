"""Each disk's worth for any tab that shows it, measured again in the background when it is out of date."""

from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from builder.app.shell.jobs import Job
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import delayed
from builder.lab.worth.figures import FairPoints, Worth
from builder.lab.worth.proving_ground import is_published, price_key, table_key
from builder.lab.worth.store import WorthStore
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

# Milliseconds, so that a run of edits is measured once.
BACKGROUND_DELAY = 3000
URGENT_DELAY = 700
# Each home-made disk takes a core for a quarter of a minute, so a huge pack would keep a fan going for hours.
MOST_IN_BACKGROUND = 50
BEING_MEASURED = "Its worth has not been measured yet with your disks and rules."


class Measurement(NamedTuple):
    """One disk's price or, with no disk, the table of all the published ones."""

    catalogue: Catalogue
    disk: Disk | None = None

    @property
    def subject(self) -> str:
        """Only the latest version of a disk is worth waiting for."""
        return self.disk.id if self.disk else ""

    @property
    def key(self) -> str:
        return price_key(self.disk, self.catalogue) if self.disk else table_key(self.catalogue)


class Worths(QObject):
    """The figures of one window. Asking for a missing one has it measured, and `changed` follows."""

    changed = Signal()
    # Only when new figures have come.
    measured = Signal()
    # `running` or `share_done` has changed.
    progressed = Signal()

    def __init__(self, session: AppSession) -> None:
        super().__init__(session)
        self._session, self._store = session, WorthStore(session.library.folder)
        self._known = lru_cache(maxsize=4096)(self._store.of)
        self._waiting: dict[str, Measurement] = {}
        self._urgent: Measurement | None = None
        self._problems: dict[str, str] = {}
        self._job: Job | None = None
        self.running: Measurement | None = None
        self.share_done, self.paused = 0.0, False
        self._timer = delayed(self, BACKGROUND_DELAY, self._start_next)
        session.catalogue_changed.connect(self._follow_catalogue)

    def of(self, disk: Disk, catalogue: Catalogue | None = None) -> Worth | None:
        """None until it has been measured with that catalogue's data and rules. A paint may call it."""
        catalogue = catalogue or self._session.catalogue
        if worth := self._known(disk, catalogue):
            return worth
        # A document with rules of its own must not set minutes of games going just by being opened.
        is_in_use = table_key(catalogue) == table_key(self._session.catalogue)
        if is_in_use and (is_published(disk) or _count_home_made(catalogue) <= MOST_IN_BACKGROUND):
            self._ask_for(self._measurement_of(disk, catalogue))
        return None

    def known(self, disk: Disk, catalogue: Catalogue) -> Worth | None:
        """As `of`, but it has nothing measured."""
        return self._known(disk, catalogue)

    def values(self, catalogue: Catalogue, race: str) -> dict[str, float]:
        """The known worth of each of a race's units, for `army.regiments`."""
        return self._store.values(catalogue, race)

    def problem(self, disk: Disk, catalogue: Catalogue) -> str:
        """Why the disk's worth could not be measured, if that was tried."""
        keys = price_key(disk, catalogue), self._measurement_of(disk, catalogue).key
        return next((self._problems[key] for key in keys if key in self._problems), "")

    def price_first(self, disk: Disk, catalogue: Catalogue) -> None:
        """Measures this disk before anything else, on every core, for a player who is waiting."""
        wanted = Measurement(catalogue, disk)
        if wanted.key in self._problems or any(
            m and m.key == wanted.key for m in (self.running, self._urgent)
        ):
            return
        self._urgent = wanted
        self._stop()
        self._timer.start(URGENT_DELAY)

    def pause(self, paused: bool = True) -> None:
        """While paused, only `price_first` plays any game."""
        self.paused, self._urgent = paused, None
        self._stop()
        self._timer.start(0)
        self.changed.emit()

    @property
    def is_busy(self) -> bool:
        return bool(self.running or self._urgent or self._waiting)

    def _measurement_of(self, disk: Disk, catalogue: Catalogue) -> Measurement:
        in_table = is_published(disk) and self._store.table(catalogue) is None
        return Measurement(catalogue, None if in_table else disk)

    def _ask_for(self, wanted: Measurement) -> None:
        if self._waiting.get(wanted.subject) != wanted and wanted.key not in self._problems:
            self._waiting[wanted.subject] = wanted
            if not (self.running or self._timer.isActive()):
                self._timer.start(BACKGROUND_DELAY)

    def _follow_catalogue(self) -> None:
        catalogue, running = self._session.catalogue, self.running
        self._waiting.clear()
        self._known.cache_clear()
        if running and running is not self._urgent:
            disk = running.disk and catalogue.disks.get(running.disk.id)
            if Measurement(catalogue, disk).key != running.key:
                self._stop()
        if self._store.table(catalogue) is None:
            self._ask_for(Measurement(catalogue))
        self.changed.emit()

    def _stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.running = None
        self.progressed.emit()

    def _start_next(self) -> None:
        # The table comes first, since it serves the most disks.
        waiting = sorted(self._waiting.values(), key=lambda each: each.disk is not None)
        wanted = self._urgent or (waiting[0] if waiting and not self.paused else None)
        if wanted is None or self.running:
            return
        from builder.processes.pool import default_worker_count

        cores = default_worker_count()
        work = partial(_measure, wanted, cores if self._urgent else max(1, cores // 2))
        self.running, self.share_done = wanted, 0.0
        self._job = Job(self, work, partial(self._finish, wanted), partial(self._fail, wanted))
        self._job.progressed.connect(self._advance)
        self.progressed.emit()

    def _advance(self, done: int, total: int) -> None:
        self.share_done = done / total
        self.progressed.emit()

    def _fail(self, tried: Measurement, error: Exception) -> None:
        self._finish(tried, "Something went wrong in the games, so its worth could not be measured.")
        raise error

    def _finish(self, done: Measurement, result: FairPoints | dict[str, FairPoints] | str) -> None:
        if isinstance(result, str):
            self._problems[done.key] = result
        elif isinstance(result, dict):
            self._store.add_table(done.catalogue, result)
        elif done.disk:
            self._store.add_price(done.disk, done.catalogue, result)
        if (waiting := self._waiting.get(done.subject)) and waiting.key == done.key:
            del self._waiting[done.subject]
        self._job = self.running = self._urgent = None
        self._known.cache_clear()
        self._timer.start(0)
        self.progressed.emit()
        self.measured.emit()
        self.changed.emit()


@lru_cache(maxsize=4)
def _count_home_made(catalogue: Catalogue) -> int:
    return sum(not is_published(disk) for disk in catalogue.disks.values())


def _measure(wanted: Measurement, cores: int, job: Job) -> FairPoints | dict[str, FairPoints] | str:
    """The figures, or why there are none."""
    from builder.lab.simulation.scheduling import SimulationStopped
    from builder.lab.workers import Workers
    from builder.lab.worth import pricing, table
    from builder.lab.worth.games import Unmeasurable

    try:
        with Workers(cores) as workers:
            if wanted.disk:
                return pricing.measure_price(
                    wanted.disk, wanted.catalogue, workers, pricing.PRICE_GAMES, 0, job.report
                )
            return table.measure_table(wanted.catalogue, workers, table.TABLE_GAMES, 0, job.report)
    except (Unmeasurable, SimulationStopped) as why:
        return str(why)


def worths_of(session: AppSession) -> Worths:
    """The session's one `Worths`, which is made when first wanted, and so never at launch."""
    return session.findChild(Worths) or Worths(session)
