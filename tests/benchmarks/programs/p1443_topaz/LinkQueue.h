#pragma once

// 带头结点的链队列
template <class T>
class LinkQueue {
    struct Node {
        T data;
        Node* next;
    };
    Node *head, *tail;

public:
    LinkQueue() { head = tail = new Node(); }
    ~LinkQueue() {
        while (!empty()) pop();
        delete head;
    }
    bool empty() const { return head == tail; }
    void push(const T& v) {
        tail->next = new Node{v, nullptr};
        tail = tail->next;
    }
    T pop() {
        Node* old = head;
        head = head->next;
        delete old;
        return head->data;
    }
};
