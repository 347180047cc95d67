package io.tandian.geo.type;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import io.tandian.common.api.Result;
import io.tandian.common.identity.AdminOnly;
import io.tandian.common.identity.Caller;
import java.util.List;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Shops")
class ShopTypeController {

    private final ShopTypes types;
    private final TypeWriter writer;

    ShopTypeController(ShopTypes types, TypeWriter writer) {
        this.types = types;
        this.writer = writer;
    }

    @Operation(summary = "The kinds of shop, in the order to show them")
    @GetMapping("/shop-type/list")
    Result<List<ShopType>> shopTypes() {
        return Result.ok(types.all());
    }

    @Operation(summary = "Add a kind of shop", description = "For admins. It needs a name.")
    @PostMapping("/shop-type")
    Result<Long> createShopType(@AdminOnly Caller caller, @RequestBody TypeFields type) {
        return Result.ok(writer.create(type));
    }

    @Operation(summary = "Change a kind of shop", description = "For admins. Absent fields stay as they are.")
    @PutMapping("/shop-type")
    Result<Void> updateShopType(@AdminOnly Caller caller, @RequestBody TypeFields type) {
        writer.update(type);
        return Result.ok();
    }

    @Operation(summary = "Delete a kind of shop", description = "For admins. It is refused while shops have it.")
    @DeleteMapping("/shop-type/{id}")
    Result<Void> deleteShopType(@AdminOnly Caller caller, @PathVariable long id) {
        writer.delete(id);
        return Result.ok();
    }
}
