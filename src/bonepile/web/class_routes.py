"""The routes of a class."""

from fastapi import APIRouter

router = APIRouter()
