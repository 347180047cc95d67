package io.tandian.e2e.drill;

/** One thing that a user does. A write is attempted until it is settled. */
@FunctionalInterface
interface Step {

    enum Outcome {
        ACKNOWLEDGED,
        /** Nothing is left to do, and nothing new was stored. */
        DONE,
        /** Refused for a reason that an outage explains, and not worth repeating. */
        GIVEN_UP,
        REPEAT
    }

    record Attempt(Answer answer, Outcome outcome) {}

    /** Throws a {@link DrillException} on an answer that no outage explains. */
    Attempt attempt(boolean repeated);
}
