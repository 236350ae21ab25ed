from fracas.testing import GameSuite


class TestAubaine(GameSuite):
    system = "aubaine"


class TestAubaineD20(GameSuite):
    system = "aubaine"
    edition = "d20"


class TestCardenveil(GameSuite):
    system = "cardenveil"


class TestCardenveilRevised(GameSuite):
    system = "cardenveil"
    edition = "revised"


class TestNx(GameSuite):
    system = "nx"


class TestPlaies(GameSuite):
    system = "plaies"
