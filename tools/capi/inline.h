/* As in MLIR, these are not in the library. */

#define ISOGLOSS_NULL_TEST(Name) \
  static inline bool mlir##Name##IsNull(Mlir##Name handle) { return !handle.ptr; }
ISOGLOSS_NULL_TEST(AffineExpr)
ISOGLOSS_NULL_TEST(AffineMap)
ISOGLOSS_NULL_TEST(Attribute)
ISOGLOSS_NULL_TEST(Block)
ISOGLOSS_NULL_TEST(Context)
ISOGLOSS_NULL_TEST(Dialect)
ISOGLOSS_NULL_TEST(DialectRegistry)
ISOGLOSS_NULL_TEST(IntegerSet)
ISOGLOSS_NULL_TEST(Location)
ISOGLOSS_NULL_TEST(Module)
ISOGLOSS_NULL_TEST(Operation)
ISOGLOSS_NULL_TEST(PassManager)
ISOGLOSS_NULL_TEST(Region)
ISOGLOSS_NULL_TEST(SymbolTable)
ISOGLOSS_NULL_TEST(Type)
ISOGLOSS_NULL_TEST(TypeID)
ISOGLOSS_NULL_TEST(Value)
#undef ISOGLOSS_NULL_TEST

static inline MlirStringRef mlirStringRefCreate(const char *data, size_t length) {
  MlirStringRef text = {data, length};
  return text;
}

static inline MlirLogicalResult mlirLogicalResultSuccess(void) {
  MlirLogicalResult success = {1};
  return success;
}

static inline MlirLogicalResult mlirLogicalResultFailure(void) {
  MlirLogicalResult failure = {0};
  return failure;
}

static inline bool mlirLogicalResultIsSuccess(MlirLogicalResult result) { return result.value; }
static inline bool mlirLogicalResultIsFailure(MlirLogicalResult result) { return !result.value; }

/* Declares the function that `dialect_handle!` exports. */
#define MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Name, Namespace) \
  MlirDialectHandle mlirGetDialectHandle__##Namespace##__(void)
