from scenes.engine.scene import Scene as Scene
