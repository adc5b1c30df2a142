from scenes.engine.dialog import Choice as Choice
