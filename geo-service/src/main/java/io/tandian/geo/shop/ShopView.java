package io.tandian.geo.shop;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.geo.rating.Tally;

/** A shop as the API gives it. */
@Schema(name = "Shop")
public record ShopView(
        @JsonUnwrapped Shop shop, @JsonUnwrapped Tally tally) {}
