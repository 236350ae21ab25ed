from fracas.testing import GameSuite


class TestAubaine(GameSuite):
    system = "aubaine"


class TestCardenveil(GameSuite):
    system = "cardenveil"


class TestNx(GameSuite):
    system = "nx"


class TestPlaies(GameSuite):
    system = "plaies"
