package io.tandian.geo.type;

public record ShopType(long id, String name, String icon, int sort) {}
