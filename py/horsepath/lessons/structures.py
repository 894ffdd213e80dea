"""The sequential stack and the circular queue, as a data-structures course builds them."""

from typing import Generic, TypeVar

from horsepath.board import Square

__all__ = ["CircularQueue", "Frame", "Stack"]

T = TypeVar("T")


class Frame:
    """A square on the stack, and how many of its directions have been tried."""

    __slots__ = ("choices", "square", "tried")

    def __init__(self, square: Square, choices: tuple[int, ...] = (), tried: int = 0) -> None:
        self.square = square
        self.choices = choices  # the directions, in the order in which to try them
        self.tried = tried

    def has_more(self) -> bool:
        """Whether a direction is left to try."""
        return self.tried < len(self.choices)

    def next_direction(self) -> int:
        """The next direction, which now counts as tried."""
        self.tried += 1
        return self.choices[self.tried - 1]


class Stack:
    """An array, and `top`, the index of its last frame: -1 when it is empty."""

    def __init__(self, capacity: int) -> None:
        self.slots = [Frame((0, 0))] * capacity
        self.top = -1
        self.pushes = self.pops = self.peak = 0

    def is_empty(self) -> bool:
        """Whether no frame is on the stack."""
        return self.top == -1

    def push(self, frame: Frame) -> None:
        """Put `frame` on top."""
        self.top += 1
        self.slots[self.top] = frame
        self.pushes += 1
        self.peak = max(self.peak, self.top + 1)

    def peek(self) -> Frame:
        """The frame on top."""
        return self.slots[self.top]

    def pop(self) -> Frame:
        """Take the top frame off."""
        self.top -= 1
        self.pops += 1
        return self.slots[self.top + 1]

    def frames(self) -> list[Frame]:
        """The frames from the bottom up."""
        return self.slots[: self.top + 1]


class CircularQueue(Generic[T]):
    """An array whose ends meet. One slot stays empty, so that full differs from empty."""

    def __init__(self, capacity: int, blank: T) -> None:
        self.slots = [blank] * (capacity + 1)
        self.front = 0  # the next to leave
        self.rear = 0  # where the next one joins
        self.pushes = self.pops = self.peak = 0

    def __len__(self) -> int:
        return (self.rear - self.front) % len(self.slots)

    def is_empty(self) -> bool:
        """Whether nothing waits."""
        return self.front == self.rear

    def is_full(self) -> bool:
        """Whether one more would make `rear` meet `front`."""
        return (self.rear + 1) % len(self.slots) == self.front

    def enqueue(self, item: T) -> None:
        """Join at the rear."""
        self.slots[self.rear] = item
        self.rear = (self.rear + 1) % len(self.slots)
        self.pushes += 1
        self.peak = max(self.peak, len(self))

    def dequeue(self) -> T:
        """Leave from the front."""
        item = self.slots[self.front]
        self.front = (self.front + 1) % len(self.slots)
        self.pops += 1
        return item
