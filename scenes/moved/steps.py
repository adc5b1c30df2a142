from scenes.engine.steps import Question as Question
from scenes.engine.steps import Step as Step
