import base64
import json
from io import BytesIO

import pytest
from PIL import Image

from fracas.errors import InputError
from fracas.files.formats import VttMap, read_uvtt


def blank_png():
    file = BytesIO()
    Image.new("1", (300, 200)).save(file, "PNG")
    return file.getvalue()


PNG = blank_png()


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def uvtt(size=(4, 3), **content):
    resolution = dict(zip(("map_origin", "map_size"), points((2, 1), size), strict=True))
    return json.dumps({"resolution": resolution} | content).encode()


def test_walls_and_doors_count_from_the_cropped_corner():
    data = uvtt(
        line_of_sight=[points((2, 1), (4.5, 1), (4.5, 1), (4.5, 3.619141)), points((7, 1), (9, 1))],
        objects_line_of_sight=[points((3, 2), (3.25, 2))],
        portals=[
            {"bounds": points((0, 0), (1, 0)), "closed": False},
            {"bounds": points((3, 1), (3, 2))},
            {"bounds": points((5, 2), (6, 2)), "closed": False},
        ],
        image=base64.b64encode(PNG).decode(),
    )
    assert read_uvtt(data, "m") == VttMap(
        columns=4,
        rows=3,
        walls=((0, 0, 250, 0), (250, 0, 250, 262), (100, 100, 125, 100)),
        doors=((100, 0, 100, 100), (300, 100, 400, 100)),
        open_doors=(1,),
        picture=PNG,
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_bare_map_has_only_a_size_rounded_up(encoding):
    data = uvtt((200, 199.5), portals=None).decode().encode(encoding)
    assert read_uvtt(data, "m") == VttMap(200, 200, (), (), (), b"")


def test_the_picture_may_be_a_data_url():
    url = "data:image/png;base64," + base64.b64encode(PNG).decode()
    assert read_uvtt(uvtt(image=url), "m").picture == PNG


REFUSALS = {
    "a picture": (PNG, "not a Universal VTT map"),
    "other JSON": (b'{"walls": []}', "not a Universal VTT map"),
    "deep": (b'{"a":' + b"[" * 100_000, "not a Universal VTT map"),
    "cut short": (uvtt()[:-3], "line 1: the map is damaged"),
    "huge": (uvtt((501, 3)), "501 by 3 squares"),
    "flat": (uvtt((4, 0)), "4 by 0 squares"),
    "detailed": (uvtt(lights=[0] * 1_000_000), "too many points"),
    "NaN": (uvtt(line_of_sight=[[], points((float("nan"), 0))]), r"line_of_sight\[1\]: a point"),
    "no list": (uvtt(portals=3), "portals: a list"),
    "no bounds": (uvtt(portals=[{}]), r"portals\[0\]: a door needs"),
    "svg": (uvtt(image=base64.b64encode(b"<svg/>").decode()), "not a PNG"),
    "bad base64": (uvtt(image="é"), "the picture is damaged"),
    "cut picture": (uvtt(image=base64.b64encode(PNG[:18]).decode()), "the picture is damaged"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusals_name_the_file_and_the_cause(case):
    data, complaint = REFUSALS[case]
    with pytest.raises(InputError, match=f"^m.*{complaint}"):
        read_uvtt(data, "m")
