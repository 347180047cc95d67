package io.tandian.e2e.bench;

/** What a shop takes from a file, or from the generator. {@code x} is the longitude. */
record Place(String name, String type, double x, double y) {}
