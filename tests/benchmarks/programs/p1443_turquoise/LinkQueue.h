#pragma once

template <class T>
class LinkQueue {
    struct Node {
        T data;
        Node *next;
    };
    Node *head, *tail;
public:
    LinkQueue() { head = tail = new Node(); }
    ~LinkQueue() {
        while (!isEmpty()) deQueue();
        delete head;
    }
    bool isEmpty() const { return head == tail; }
    void enQueue(const T &x) {
        tail->next = new Node{x, nullptr};
        tail = tail->next;
    }
    T deQueue() {
        Node *old = head;
        head = head->next;
        delete old;
        return head->data;
    }
};
