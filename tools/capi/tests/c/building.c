/* Making and editing IR, with IR.h. */

#include "common.h"

static MlirOperation make(const char *name, intptr_t count, MlirValue *operands, const char *result) {
  MlirOperationState state = mlirOperationStateGet(S(name), nowhere());
  mlirOperationStateAddOperands(&state, count, operands);
  if (result)
    mlirOperationStateAddResults(&state, 1, (MlirType[]){type(result)});
  return mlirOperationCreate(&state);
}

/* The region and its blocks are older than the context. */
static void before_any_context(void) {
  MlirRegion region = mlirRegionCreate(), unused = mlirRegionCreate();
  MlirBlock blocks[5];
  for (int i = 0; i < 5; i++)
    blocks[i] = mlirBlockCreate(0, NULL, NULL);
  mlirRegionAppendOwnedBlock(unused, mlirBlockCreate(0, NULL, NULL));
  mlirRegionDestroy(unused);
  mlirBlockDestroy(mlirBlockCreate(0, NULL, NULL));
  mlirRegionInsertOwnedBlockBefore(region, (MlirBlock){NULL}, blocks[4]);
  mlirRegionInsertOwnedBlockAfter(region, (MlirBlock){NULL}, blocks[0]);
  mlirRegionInsertOwnedBlock(region, 1, blocks[2]);
  mlirRegionInsertOwnedBlockBefore(region, blocks[2], blocks[1]);
  SHOW(mlirBlockEqual(mlirBlockGetNextInRegion(blocks[0]), blocks[1]));
  SHOW(mlirBlockGetParentOperation(blocks[0])), SHOW(blocks[0]);

  open_context();
  mlirBlockAddArgument(blocks[3], type("i32"), nowhere());
  mlirRegionInsertOwnedBlockAfter(region, blocks[2], blocks[3]);
  for (int i = 0; i < 5; i++) {
    MlirOperationState state = mlirOperationStateGet(S("ext.branch"), nowhere());
    mlirOperationStateAddSuccessors(&state, 4 - i, blocks + i + 1);
    mlirBlockAppendOwnedOperation(blocks[i], mlirOperationCreate(&state));
  }
  MlirOperationState state = mlirOperationStateGet(S("ext.holder"), nowhere());
  mlirOperationStateAddOwnedRegions(&state, 1, &region);
  mlirOperationStateAddOwnedRegions(&state, 1, (MlirRegion[]){mlirRegionCreate()});
  MlirOperation holder = mlirOperationCreate(&state), branch = mlirBlockGetFirstOperation(blocks[2]);
  region = mlirOperationGetFirstRegion(holder);
  SHOW(holder);
  SHOW(mlirRegionEqual(mlirBlockGetParentRegion(blocks[4]), region));
  SHOW(mlirBlockGetNumSuccessors(blocks[1])), SHOW(mlirBlockGetSuccessor(blocks[1], 1));
  SHOW(mlirBlockGetNumPredecessors(blocks[4])), SHOW(mlirBlockGetPredecessor(blocks[4], 1));
  SHOW(mlirBlockGetTerminator(blocks[0])), SHOW(mlirOperationGetNumSuccessors(branch));
  DO(mlirOperationSetSuccessor(branch, 0, blocks[1]));
  SHOW(mlirBlockEqual(mlirOperationGetSuccessor(branch, 0), blocks[1]));
  MlirRegion second = mlirRegionGetNextInOperation(region);
  SHOW(mlirRegionIsNull(mlirRegionGetNextInOperation(second))), SHOW(mlirRegionGetFirstBlock(second));
  mlirRegionAppendOwnedBlock(second, mlirBlockCreate(0, NULL, NULL));
  DO(mlirRegionTakeBody(second, region));
  mlirBlockDetach(blocks[0]);
  SHOW(branch = mlirBlockGetFirstOperation(blocks[0]));
  mlirBlockDestroy(blocks[0]);
  SHOW(holder);
  mlirOperationDestroy(holder);
}

static void show_uses(MlirValue value) {
  for (MlirOpOperand use = mlirValueGetFirstUse(value); !mlirOpOperandIsNull(use); use = mlirOpOperandGetNextUse(use))
    SAY("%s#%u(%d) ", mlirIdentifierStr(mlirOperationGetName(mlirOpOperandGetOwner(use))).data,
        mlirOpOperandGetOperandNumber(use), mlirValueEqual(mlirOpOperandGetValue(use), value));
  SAY("end of uses\n");
}

static void values(void) {
  MlirBlock block = mlirBlockCreate(2, (MlirType[]){type("i32"), type("i32")}, (MlirLocation[]){nowhere(), nowhere()});
  MlirValue a = mlirBlockGetArgument(block, 0), b = mlirBlockGetArgument(block, 1);
  MlirOperation add = make("arith.addi", 2, (MlirValue[]){a, a}, "i32");
  MlirValue sum = mlirOperationGetResult(add, 0);
  MlirOperation user = make("ext.use", 3, (MlirValue[]){sum, a, b}, NULL);
  SHOW(add), SHOW(user), SHOW(sum), SHOW(b), SHOW(mlirOperationVerify(add));
  mlirValueDump(sum), mlirOperationDump(user);
  mlirBlockInsertOwnedOperationBefore(block, (MlirOperation){NULL}, user);
  mlirBlockInsertOwnedOperationAfter(block, (MlirOperation){NULL}, add);
  SHOW(mlirValueIsABlockArgument(b) + 2 * mlirValueIsAOpResult(b)), SHOW(mlirBlockArgumentGetArgNumber(b));
  SHOW(mlirBlockEqual(mlirBlockArgumentGetOwner(b), block)), SHOW(mlirOpResultGetResultNumber(sum));
  SHOW(mlirOperationEqual(mlirOpResultGetOwner(sum), add)), SHOW(mlirContextEqual(mlirValueGetContext(a), cx));
  show_uses(a);
  DO(mlirOperationSetOperand(add, 0, b)), show_uses(b);
  DO(mlirOperationSetOperand(user, 2, b)), show_uses(b);
  DO(mlirValueReplaceAllUsesExcept(b, a, 1, &user)), show_uses(a), show_uses(b);
  DO(mlirOperationReplaceUsesOfWith(user, a, sum)), show_uses(sum);
  DO(mlirValueReplaceAllUsesOfWith(a, b)), show_uses(a), show_uses(b);
  DO(mlirOperationSetOperands(user, 4, (MlirValue[]){b, sum, b, b})), show_uses(b);
  SHOW(mlirOperationGetNumOperands(user)), SHOW(mlirValueEqual(mlirOperationGetOperand(user, 1), sum));
  mlirBlockEraseArgument(block, 0);
  SHOW(b), SHOW(mlirBlockInsertArgument(block, 0, type("f32"), nowhere())), SHOW(mlirBlockGetNumArguments(block));
  mlirBlockArgumentSetType(b, type("i64"));
  mlirValueSetType(sum, type("i8"));
  mlirBlockArgumentSetLocation(b, mlirLocationFileLineColGet(cx, S("b.c"), 1, 1));
  mlirOperationSetLocation(add, mlirLocationFileLineColGet(cx, S("add.c"), 2, 2));
  SHOW(mlirValueGetType(b)), SHOW(mlirValueGetLocation(b)), SHOW(mlirValueGetLocation(sum));
  SHOW(mlirOperationVerify(add)), SHOW(add);
  mlirBlockDestroy(block);
}

static void moving(void) {
  MlirModule first = mlirModuleCreateParse(cx, S("func.func @f(%x: i32) -> i32 { return %x : i32 }"));
  MlirModule second = mlirModuleCreateEmpty(nowhere());
  MlirBlock target = mlirModuleGetBody(second);
  MlirOperation function = mlirBlockGetFirstOperation(mlirModuleGetBody(first)), last = child(function, 0);
  MlirOperation a = bare_op("ext.a"), b = bare_op("ext.b"), copy = mlirOperationClone(function);
  SHOW(mlirOperationGetLocation(mlirModuleGetOperation(first))), SHOW(mlirOperationGetLocation(last));
  mlirBlockInsertOwnedOperation(target, 0, a);
  mlirBlockInsertOwnedOperation(target, 1, b);
  mlirOperationMoveAfter(function, a);
  mlirModuleDestroy(first);
  SHOW(mlirOperationEqual(mlirBlockGetTerminator(body(function)), last)), SHOW(last);
  mlirOperationMoveBefore(b, a);
  SHOW(mlirOperationIsBeforeInBlock(b, function)), SHOW(mlirOperationIsBeforeInBlock(function, a));
  DO(mlirOperationRemoveFromParent(a));
  SHOW(mlirOperationGetBlock(a)), SHOW(mlirOperationGetParentOperation(a)), SHOW(mlirOperationGetNextInBlock(a));
  mlirBlockInsertOwnedOperationAfter(target, function, a);
  mlirOperationSetAttributeByName(copy, S("sym_name"), attr("\"g\""));
  mlirFuncSetArgAttr(copy, 0, S("ext.in"), attr("1"));
  mlirFuncSetResultAttr(copy, 0, S("ext.out"), attr("unit"));
  mlirBlockInsertOwnedOperationBefore(target, a, copy);
  mlirOperationDestroy(b);
  MlirOperation root = mlirOperationGetParentOperation(function);
  SHOW(root), SHOW(mlirModuleEqual(mlirModuleFromOperation(root), second));
  SHOW(mlirModuleIsNull(mlirModuleFromOperation(function)));
  SHOW(mlirModuleHashValue(second) == mlirModuleHashValue(mlirModuleFromOperation(root)));
  SHOW(mlirOperationHashValue(root) == mlirOperationHashValue(mlirModuleGetOperation(second)));
  SHOW(mlirContextEqual(mlirModuleGetContext(second), mlirOperationGetContext(a)));
  SHOW(mlirTypeIDEqual(mlirOperationGetTypeID(function), mlirOperationGetTypeID(copy)));
  SHOW(mlirTypeIDEqual(mlirOperationGetTypeID(function), mlirOperationGetTypeID(root)));
  SHOW(mlirTypeIDIsNull(mlirOperationGetTypeID(a)));
  mlirModuleDestroy(second);
  MlirOperation incomplete = bare_op("builtin.module");
  SHOW(mlirOperationGetNumRegions(incomplete)), SHOW(mlirOperationVerify(incomplete)), SHOW(incomplete);
  mlirOperationDestroy(incomplete);
}

static void attributes(void) {
  MlirOperation module = parse("%0 = memref.alloc() {z.last, a.first = 1} : memref<2xf32>"), op = child(module, 0);
  SHOW(mlirOperationGetNumAttributes(op)), SHOW(mlirOperationGetNumDiscardableAttributes(op));
  SHOW(mlirOperationGetAttribute(op, 1).name), SHOW(mlirOperationGetAttribute(op, 1).attribute);
  SHOW(mlirOperationGetDiscardableAttribute(op, 1).name), SHOW(mlirOperationGetNumResults(op));
  SHOW(mlirOperationHasInherentAttributeByName(op, S("alignment")));
  SHOW(mlirOperationHasInherentAttributeByName(op, S("z.last")));
  SHOW(mlirOperationGetInherentAttributeByName(op, S("alignment")));
  SHOW(mlirOperationRemoveAttributeByName(op, S("alignment")));
  mlirOperationSetInherentAttributeByName(op, S("alignment"), attr("16"));
  mlirOperationSetAttributeByName(op, S("m.middle"), attr("2"));
  mlirOperationSetDiscardableAttributeByName(op, S("a.first"), attr("3"));
  SHOW(op), SHOW(mlirOperationGetAttributeByName(op, S("alignment")));
  SHOW(mlirOperationGetDiscardableAttributeByName(op, S("alignment")));
  SHOW(mlirOperationRemoveDiscardableAttributeByName(op, S("alignment")));
  SHOW(mlirOperationRemoveDiscardableAttributeByName(op, S("z.last")));
  SHOW(mlirOperationRemoveAttributeByName(op, S("alignment")));
  SHOW(mlirOperationRemoveAttributeByName(op, S("m.middle"))), SHOW(op);
  mlirOperationDestroy(module);
  module = parse("\"ext.op\"() <{a = 1}> {b} : () -> ()"), op = child(module, 0);
  mlirOperationSetAttributeByName(op, S("a"), attr("2"));
  SHOW(mlirOperationGetNumAttributes(op)), SHOW(op);
  mlirOperationDestroy(module);
}

static MlirWalkResult visit(MlirOperation op, void *orders) {
  const char *name = mlirIdentifierStr(mlirOperationGetName(op)).data;
  SAY("%s ", name);
  if (strcmp(name, "ext.c") != 0)
    return MlirWalkResultAdvance;
  if (strcmp(orders, "erase") == 0)
    mlirOperationDestroy(op);
  return strcmp(orders, "stop") == 0 ? MlirWalkResultInterrupt : MlirWalkResultSkip;
}

static void walking(void) {
  for (int order = MlirWalkPreOrder; order <= MlirWalkPostOrder; order++) {
    MlirOperation module = parse("\"ext.a\"() ({ \"ext.b\"() : () -> ()\n"
                                 "^next: \"ext.c\"() ({ \"ext.d\"() : () -> () }) : () -> () }, {},"
                                 "{ \"ext.e\"() : () -> () }) : () -> ()\n\"ext.f\"() : () -> ()");
    char *orders[] = {"skip", "stop", "erase", "skip"};
    for (intptr_t i = 0; i < COUNT(orders); i++)
      mlirOperationWalk(module, visit, orders[i], (MlirWalkOrder)order), SAY("(%s)\n", orders[i]);
    mlirOperationDestroy(module);
  }
}

static void visit_table(MlirOperation op, bool sees_all_uses, void *label) {
  SAY("%s %d ", (char *)label, sees_all_uses);
  SHOW(mlirOperationGetAttributeByName(op, mlirSymbolTableGetSymbolAttributeName()));
}

static void symbols(void) {
  MlirOperation module = parse("module @top { func.func private @f()\n"
                               "func.func @g() attributes {ext.self = [@f]} { call @f() : () -> ()\n return }\n"
                               "module @open attributes {ext.to = @nothing::@x} { \"ext.op\"() {to = @nothing} : () -> ()\n"
                               " module @shut attributes {sym_visibility = \"private\"} {} } }");
  MlirSymbolTable table = mlirSymbolTableCreate(module);
  MlirOperation f = mlirSymbolTableLookup(table, S("f")), g = mlirSymbolTableLookup(table, S("g"));
  SHOW(mlirSymbolTableIsNull(mlirSymbolTableCreate(f))), SHOW(mlirSymbolTableLookup(table, S("shut")));
  SHOW(mlirOperationGetAttributeByName(f, mlirSymbolTableGetVisibilityAttributeName()));
  SHOW(mlirSymbolTableInsert(table, mlirOperationClone(f))), SHOW(mlirSymbolTableInsert(table, f));
  SHOW(mlirSymbolTableReplaceAllSymbolUses(S("f"), S("nothing"), g));
  SHOW(mlirSymbolTableReplaceAllSymbolUses(S("nothing"), S("f_0"), module));
  mlirSymbolTableErase(table, f);
  SHOW(mlirSymbolTableLookup(table, S("f"))), SHOW(module);
  mlirSymbolTableDestroy(table);
  mlirSymbolTableWalkSymbolTables(module, false, visit_table, "table");
  mlirOperationDestroy(module);
}

int main(void) {
  before_any_context();
  values();
  moving();
  attributes();
  walking();
  symbols();
  mlirContextDestroy(cx);
}
