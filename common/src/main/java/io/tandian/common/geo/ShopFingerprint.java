package io.tandian.common.geo;

import io.tandian.common.identity.Sha256;

/** What an import of shops matches on: the same name within about 10 cm is the same shop. It is stored, so it is fixed. */
public final class ShopFingerprint {

    private ShopFingerprint() {}

    public static String of(String name, double x, double y) {
        return Sha256.hex(Math.round(x * 1e6) + " " + Math.round(y * 1e6) + " " + name.strip())
                .substring(0, 32);
    }
}
