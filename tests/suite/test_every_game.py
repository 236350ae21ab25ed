from fracas.testing import GameSuite


class TestAubaine(GameSuite):
    system = "aubaine"


class TestCardenveil(GameSuite):
    system = "cardenveil"


class TestCardenveilRevised(GameSuite):
    system = "cardenveil"
    edition = "revised"


class TestNx(GameSuite):
    system = "nx"


class TestPlaies(GameSuite):
    system = "plaies"
