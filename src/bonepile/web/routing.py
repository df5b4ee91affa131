"""What the API's routers have in common."""

from fastapi import APIRouter
from fastapi.routing import APIRoute

from bonepile.web.replies import Failure


def api_router(prefix: str, tag: str, route_class: type[APIRoute] = APIRoute) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=route_class,
        responses={
            "4XX": {"model": Failure, "description": "Refused"},
            "503": {"model": Failure, "description": "Busy, or the database cannot be used"},
        },
        generate_unique_id_function=lambda route: route.name,
    )
