"""Makes a scenario's own disks, tokens, named rules and events again, with the mouse and keys alone."""

from PySide6.QtWidgets import QApplication

from builder.scenarios.editing.own_disks import own_disks
from builder.scenarios.story import event_edits
from builder.scenarios.story.choices import seat_choices, seat_group_choices, thing_choices
from builder.scenarios.story.starts import disk_starts
from tests.app.driving import click_button, dialogs, press, type_text
from tests.app.workspaces.designer.copyist import Copyist, pick
from tests.app.workspaces.designer.hands import click_tab, control, enter, from_menu, page, tap, tick


class StoryCopyist(Copyist):
    def field(self):
        super().field()
        for starter in self.model.neutral_disks:
            self.disk(starter, "Nobody: it is neutral")
        for token in self.model.tokens:
            self.designer.canvas.setFocus()
            press("K")
            tap(self.designer, (token.x, token.y))
            type_text(token.name)
            self.place(token)
            self.length("Radius", token.radius)
            self.whose("Carried by", token.seats)
            if token.later:
                tick(self.designer, "Later")

    def disk(self, starter, owner):
        designer = self.designer
        if made := next((disk for disk in own_disks(self.model) if disk.id == starter.disk), None):
            click_tab(designer.item_palette.tabs, "Disks")
            with dialogs(lambda dialog: self.make(dialog, made)):
                click_button(designer, "Make a disk…")
            tap(designer, (starter.x, starter.y))
            pick(designer, "Owner", owner)
            self.place(starter)
        else:
            super().disk(starter, owner)
        if starter.name:
            enter(designer, "Name", starter.name)
        if starter.later:
            tick(designer, "Later")

    def make(self, dialog, disk):
        start = next(each for each in disk_starts(disk.race) if each.emblem == disk.emblem)
        click_button(dialog, start.name)
        type_text(disk.name)
        for stat in ("movement", "attack", "counter", "toughness", "stamina"):
            if (value := getattr(disk, stat)) is None:
                control(dialog, stat.title()).setFocus()
                press(*["Down"] * 6)
            elif value != getattr(start, stat):
                enter(dialog, stat.title(), str(value))
        click_button(dialog, "Place it")

    def whose(self, name, seats):
        if seats:
            self.choose(name, seat_group_choices(self.model), seats)

    def in_rounds(self, part):
        self.whose("Whose", part.seats)
        self.area("Place", part.area)
        pick(self.designer, "First round", f"Round {part.first_round or 1}")
        if part.last_round:
            pick(self.designer, "Last round", f"round {part.last_round}")

    def story(self):
        designer = self.designer
        for rule in self.model.named_rules:
            from_menu(control(designer, "Add a rule"), "A rule of your own")
            enter(designer, "Rule name", rule.name)
            self.in_rounds(rule)
            self.ability(rule.ability)
        page(designer, "Events")
        for event in self.model.events:
            from_menu(control(designer, "Add an event"), "An event of your own")
            self.event(event)

    def event(self, event):
        designer, plan = self.designer, self.designer.model.plan
        enter(designer, "Event name", event.name)
        self.choose("Moment", event_edits.moment_choices(plan, event), event.when)
        self.in_rounds(event)
        self.number("Score", event.points)
        if event.disks:
            self.disks("Which disk", event.disks)
        if event.roll:
            pick(designer, "Chance", f"On a d6 of {event.roll} or more")
        if event.repeats:
            pick(designer, "How often", control(designer, "How often").itemText(1))
        for number, each in enumerate(event.then, 1):
            offers = event_edits.consequence_offers(plan, event)
            from_menu(
                control(designer, "Add an outcome"),
                next(o.words for o in offers if type(o.part) is type(each)),
            )
            self.consequence(f"Outcome {number}", each, event)

    def consequence(self, name, each, event):
        designer, plan = self.designer, self.designer.model.plan
        if each.do == "tell":
            QApplication.clipboard().setText(each.text)
            control(designer, f"{name}: words").setFocus()
            press("Ctrl+V")
        elif each.do == "points":
            self.number(f"{name}: points", each.points, 1)
        elif each.do == "terrain":
            self.choose(f"{name}: piece", thing_choices(plan, "pieces"), each.piece)
            self.choose(f"{name}: change", event_edits.terrain_changes(plan, each.piece), each.change)
        elif each.do == "arrive":
            self.choose(f"{name}: seat", seat_choices(self.model), each.seat)
            for disk in each.disks:
                pick(designer, f"{name}: extra disk", self.catalogue.disks[disk].name)
                click_button(designer, f"{name}: add the disk")
            self.area(f"{name}: entry", each.entry)
        elif each.do in ("affect", "leave"):
            self.disk_group(name, each, event)
        if getattr(each, "to", "own") != "own":
            self.choose(f"{name}: to", [("Its opponents", "opponents"), *seat_choices(self.model)], each.to)

    def disk_group(self, name, each, event):
        if len(groups := event_edits.disk_group_choices(event, each.select)) > 1:
            self.choose(f"{name}: who", groups, each.select)
        if each.select.where:
            pick(self.designer, f"{name}: which", f"An {each.select.where.side}")
        self.whose(f"{name}: whose", each.seats)
        self.area(f"{name}: place", each.area)
        if each.do == "leave":
            pick(
                self.designer,
                f"{name}: fate",
                "Are destroyed" if each.destroyed else "Leave the battle alive",
            )
            return
        self.effect(f"{name}: effect 1", *each.effects)
        if each.lasts == "battle":
            pick(self.designer, f"{name}: lasts", "For the rest of the battle")
