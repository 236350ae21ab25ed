"""The two pages that need no token: the front door, and the OpenAPI description as a page."""

from fastapi import Request
from nicegui import app, ui

from fracas.core.codec import Json
from fracas.web.server.pages import arrive, native


@ui.page("/")
def front_door(request: Request) -> None:
    visit = arrive(request, "/")
    with visit.sheet("Fracas"):
        native("p", visit.words("web.error.token"))
        ui.link(visit.words("web.api.title"), "/api/docs")


@ui.page("/api/docs")
def manual(request: Request) -> None:
    visit, schema = arrive(request, "/"), app.state.openapi()
    with visit.sheet(visit.words("web.api.title")):
        native("p", visit.words("web.api.tokens"))
        ui.link("openapi.json", "/api/openapi.json")
        for path, methods in schema["paths"].items():
            for method, route in methods.items():
                with ui.element("section").classes("panel route").props("lang=en"):
                    native("code", f"{method.upper()} {path}")
                    native("p", route["description"])
                    for name, field in _inputs(route, schema).items():
                        native("small", f"{name}: {field.get('description') or field.get('type')}")


def _inputs(route: Json, schema: Json) -> Json:
    fields = {f"?{each['name']}": each["schema"] for each in route.get("parameters", ())}
    if "requestBody" in route:
        model = route["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields |= schema["components"]["schemas"][model.rpartition("/")[2]]["properties"]
    return fields
