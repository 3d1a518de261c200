"""The table's model, which knows no widget. `controller.BattleController` is the way in."""
