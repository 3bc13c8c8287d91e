"""Runs Sunaba's scenes with no window. See docs/python.md."""

from sunaba._native import Breakdown, ContactEvent, Error, Id, InputError, Pointer, RayHit, Sandbox, Saved, State

__all__ = ["Breakdown", "ContactEvent", "Error", "Id", "InputError", "Pointer", "RayHit", "Sandbox", "Saved", "State"]
