package io.tandian.geo.shop;

/** What one batch of an import did, or would do. */
public record Written(int created, int changed) {}
