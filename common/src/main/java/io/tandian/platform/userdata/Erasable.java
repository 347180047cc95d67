package io.tandian.platform.userdata;

import org.springframework.core.Ordered;

/** What one feature holds of users. Declare one as a bean, and {@link Eraser} calls it. */
public interface Erasable extends Ordered {

    /** How many things to erase in one call, if each takes a transaction. */
    int FEW = 100;

    /** How many rows to erase in one call, if one statement takes them all. */
    int MANY = 2_000;

    /**
     * Erases a bounded part, and returns whether more may be left. It is called outside a transaction, and may be
     * repeated or cut short at any point.
     */
    boolean eraseSome(long userId);

    /** A part that must wait for the others returns a higher number. */
    @Override
    default int getOrder() {
        return 0;
    }
}
