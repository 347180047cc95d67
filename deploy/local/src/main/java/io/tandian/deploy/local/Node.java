package io.tandian.deploy.local;

/** One process of a part. They are numbered from 1. */
record Node(Part part, int number) {

    static Node first(Part part) {
        return new Node(part, 1);
    }

    /** The name on the command line, and of the process's folder and log. */
    String id() {
        return number == 1 ? part.id() : part.id() + "-" + number;
    }
}
