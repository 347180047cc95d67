package io.tandian.common.geo;

/**
 * What ranking knows of a shop.
 *
 * @param city its {@link City#keyOf key}
 */
public record ShopTraits(long typeId, String city) {

    public static final ShopTraits UNKNOWN = new ShopTraits(0, "");
}
