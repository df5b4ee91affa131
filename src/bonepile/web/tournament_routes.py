"""The routes of a tournament."""

from fastapi import APIRouter

router = APIRouter()
