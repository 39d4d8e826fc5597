-- title: Trough
-- variants: full, dry
box(-3, 0, -3, 3, 3, 3, "slab", { hollow = 1, open = true })
if variant == "full" then
  pour(0, 2, 0, "syrup")
end
