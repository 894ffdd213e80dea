"""The mistakes that students make, each as what a program with that mistake would print."""

from horsepath.programs.mistakes.families import mistakes_of, with_moves
from horsepath.programs.mistakes.mistake import Mistake, OffBoard, Unknowable

__all__ = ["Mistake", "OffBoard", "Unknowable", "mistakes_of", "with_moves"]
