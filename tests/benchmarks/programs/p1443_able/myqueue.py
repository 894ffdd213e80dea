class Queue:
    def __init__(self):
        self.items = []
        self.head = 0

    def enqueue(self, item):
        self.items.append(item)

    def dequeue(self):
        self.head += 1
        return self.items[self.head - 1]

    def __len__(self):
        return len(self.items) - self.head
