from fracas.schema_kit import CreatureEntry


class Creature(CreatureEntry):
    pass
