"""A device that can read aloud."""

from tests.scenes.driver import ListeningHost


class SpeakingHost(ListeningHost):
    spoken = ()

    def has_voice(self, language):
        return True

    def speak(self, text, language):
        self.spoken += (text,)
