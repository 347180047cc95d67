package io.tandian.common.visit;

/**
 * How many rows were made on one of some {@link Days}, and for accounts the range of their ids. A day with none has no count.
 *
 * @param day from 0
 */
public record DayCount(int day, long count, long firstId, long lastId) {}
