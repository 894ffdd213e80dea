#ifndef LINKQUEUE_H
#define LINKQUEUE_H
template <typename T>
class LinkQueue {
    struct Node { T data; Node *next; };
    Node *head = nullptr, *tail = nullptr;
public:
    ~LinkQueue() { while (head) DeQueue(); }
    void EnQueue(T v) {
        Node *p = new Node{v, nullptr};
        (head ? tail->next : head) = p;
        tail = p;
    }
    T DeQueue() {
        Node n = *head;
        delete head;
        head = n.next;
        return n.data;
    }
};
#endif
