package io.tandian.e2e.drill;

import io.tandian.deploy.local.TestStack;

/** Something that goes wrong with the stack, and how it is put right. */
public sealed interface Fault permits Outage, Failover {

    /** Returns when nothing stands in the way of a recovery any more but {@link #mend}. Load runs meanwhile. */
    void cause(TestStack stack);

    /** The time until everything works is counted from this call. */
    void mend(TestStack stack);

    /** Whether this may make a request fail in that way. */
    boolean explains(Answer failure);

    /** Whether Redis's indexes are rebuilt after it, which would hide what earlier faults did to them. */
    boolean renamesIndexes();
}
