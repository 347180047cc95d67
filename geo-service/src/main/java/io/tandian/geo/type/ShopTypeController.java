package io.tandian.geo.type;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class ShopTypeController {

    private final ShopTypes types;

    ShopTypeController(ShopTypes types) {
        this.types = types;
    }

    @Operation(summary = "The kinds of shop, in the order to show them")
    @GetMapping("/shop-type/list")
    Result<List<ShopType>> shopTypes() {
        return Result.ok(types.all());
    }
}
