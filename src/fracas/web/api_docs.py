"""The two pages that need no token: the landing page, and the OpenAPI description as a page."""

from fastapi import Request
from nicegui import app, ui

from fracas.core.codec import Json
from fracas.web.server.pages import begin_visit, html_element


@ui.page("/")
def landing_page(request: Request) -> None:
    visit = begin_visit(request, "/")
    with visit.layout("Fracas"):
        html_element("p", visit.words("web.error.token"))
        ui.link(visit.words("web.api.title"), "/api/docs")


@ui.page("/api/docs")
def api_page(request: Request) -> None:
    visit, schema = begin_visit(request, "/"), app.state.openapi()
    with visit.layout(visit.words("web.api.title")):
        html_element("p", visit.words("web.api.tokens"))
        ui.link("openapi.json", "/api/openapi.json")
        for path, methods in schema["paths"].items():
            for method, route in methods.items():
                with ui.element("section").classes("panel route").props("lang=en"):
                    html_element("code", f"{method.upper()} {path}")
                    html_element("p", route["description"])
                    for name, field in _inputs(route, schema).items():
                        html_element(
                            "small", f"{name}: {field.get('description') or field.get('type')}"
                        )


def _inputs(route: Json, schema: Json) -> Json:
    fields = {f"?{each['name']}": each["schema"] for each in route.get("parameters", ())}
    if "requestBody" in route:
        model = route["requestBody"]["content"]["application/json"]["schema"]["$ref"]
        fields |= schema["components"]["schemas"][model.rpartition("/")[2]]["properties"]
    return fields
